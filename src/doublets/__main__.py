"""`python -m doublets`: the same as the `doublets` command."""

from doublets.cli import main

if __name__ == "__main__":
    main()
