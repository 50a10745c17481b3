"""Class and dex files. Python reads their tables; the Soot helper turns the methods that matter into listings."""
