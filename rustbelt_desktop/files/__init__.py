"""Reading and writing files and their text, whatever they hold."""
