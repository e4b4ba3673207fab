"""Tells judges and counsel from parties and witnesses. In doubt, nobody is a judge or counsel."""
