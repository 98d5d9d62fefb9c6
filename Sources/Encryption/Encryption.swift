// Replace this file.
