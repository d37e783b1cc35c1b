"""The 2025-09 format knows a driver by this name, and the legacy format by main.py."""
import sys

from main import main

del sys.modules["main"]  # The solution may have a module of that name.
main()
