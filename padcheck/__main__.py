import sys

from padcheck.cli import main

if __name__ == "__main__":
    sys.exit(main())
