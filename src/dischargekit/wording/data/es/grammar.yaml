and: "{first} y {last}"
or: "{first} o {last}"
