// From Python's strings to the letters and numbers that the twins work on, and back.
#pragma once

#include <optional>

#include "checks.hpp"
#include "word_table.hpp"

namespace doublets {

inline void append_letters(nb::handle word, Words& words) {
    const Py_ssize_t length = PyUnicode_GetLength(word.ptr());
    if (length < 0) throw nb::python_error();
    const int kind = PyUnicode_KIND(word.ptr());
    const void* letters = PyUnicode_DATA(word.ptr());
    for (Py_ssize_t i = 0; i < length; ++i) words.items.push_back(PyUnicode_READ(kind, letters, i));
}

inline Words code_points(nb::handle words) {
    Words found;
    for (nb::handle word : words) {
        append_letters(word, found);
        // A graph's words are mostly of one length, and a vector that doubles wastes memory.
        if (!found.size()) found.items.reserve(found.items.size() * nb::len(words));
        found.end_row();
    }
    return found;
}

// Return the code points of just the words of some components. The other rows are empty.
inline Words code_points(nb::handle words, const std::vector<Ids>& components, Id size) {
    require(nb::len(words) == std::size_t(size), "each word needs a spelling");
    std::vector<bool> is_wanted(size);
    for (const Ids& component : components)
        for (Id word : component) is_wanted[word] = true;
    Words found;
    for (Id word = 0; word < size; ++word) {
        if (is_wanted[word]) append_letters(words[word], found);
        found.end_row();
    }
    return found;
}

// Return a word's number, or -1 if it is not listed.
inline Id number_in(nb::handle numbers, PyObject* word, Id size) {
    const nb::handle value = PyDict_GetItemWithError(numbers.ptr(), word);
    if (!value && PyErr_Occurred()) throw nb::python_error();
    return value ? checked(nb::cast<Id>(value), size) : -1;
}

// Finds the numbers of a caller's words. Python's dict is slow for strings that are equal to its
// keys without being the same objects, so a long list of them is worth a table of our own.
class Numbering {
  public:
    Numbering(nb::dict numbers, Id size, std::size_t words_asked) : numbers(numbers), size(size) {
        if (words_asked < 4 * numbers.size()) return;
        for (nb::handle key : numbers.keys())
            if (!PyUnicode_Check(key.ptr())) return;
        words = code_points(numbers.keys());
        for (nb::handle value : numbers.values())
            values.push_back(checked(nb::cast<Id>(value), size));
        table.emplace(words);
    }

    // Return a word's number, or -1 if it is not listed.
    Id operator()(PyObject* word) const {
        if (table && PyUnicode_CheckExact(word) && PyUnicode_IS_COMPACT_ASCII(word)) {
            const std::span<const Py_UCS1> letters(PyUnicode_1BYTE_DATA(word),
                                                   PyUnicode_GET_LENGTH(word));
            const Id place = table->find(letters);
            return place < 0 ? -1 : values[place];
        }
        return number_in(numbers, word, size);
    }

  private:
    nb::dict numbers;
    Id size;
    Words words;  // the dict's keys,
    Ids values;   // and its values
    std::optional<WordTable> table;
};

// Return a tuple of so many items, each made by `item` from its place.
template <class Item>
nb::object tuple_of(std::size_t size, Item item) {
    nb::object tuple = nb::steal(PyTuple_New(size));
    if (!tuple) throw nb::python_error();
    for (std::size_t i = 0; i < size; ++i)
        PyTuple_SET_ITEM(tuple.ptr(), i, item(i).release().ptr());
    return tuple;
}

inline nb::object spelt(nb::handle words, const Ids& numbers) {
    const Id size = Id(PyTuple_GET_SIZE(words.ptr()));
    return tuple_of(numbers.size(), [&](std::size_t i) {
        return nb::borrow(PyTuple_GET_ITEM(words.ptr(), checked(numbers[i], size)));
    });
}

}  // namespace doublets
