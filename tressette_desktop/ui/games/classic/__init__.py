"""Classic Tressette and Trešeta in words: names, the rules page and the lessons."""
