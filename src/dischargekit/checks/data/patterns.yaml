# The checker's patterns. They ignore letter case, and a line break in one is no space.
# Each has examples that it must find, and some that it must not.
