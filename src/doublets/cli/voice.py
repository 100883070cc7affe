"""The library's reasons as the command words them."""

from doublets.messages.reasons import Voice

# Every other argument has the flag of its own name.
_FLAGS = {"path": "--words", "begin": "--from", "lengths": "--length"}


class CommandVoice(Voice):
    """Names flags where the library names arguments."""

    def argument(self, name: str, value: str) -> str:
        flag = _FLAGS.get(name) or "--" + name.replace("_", "-")
        if value == "False":
            return f"--no-{flag[2:]}"
        shown = value if value.replace("-", "").isalnum() else f'"{value}"'
        return flag if value in ("", "True") else f"{flag} {shown}"
