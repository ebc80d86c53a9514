# Words that qualify a warning sign, which stands in the slot.
# The words for each rule are in wording/data/LANGUAGE/degrees.yaml; <slots> are in directives/slots.py.
- id: new_or_worse
  cues: 'new'
  pattern: 'new (?:or|and/or) (?:worse(?:ning)?|increas\w+)'
  example: 'new or worsening'
- id: worse
  cues: 'wors incr more progress'
  pattern: '(?:that |which )?(?:gets? |getting )?(?:worse(?:ning|ned|ns)?(?: of)?|incr(?:eas(?:e in|es|ed|ing))?|more|progressive)'
  example: 'worsening'
- id: again
  cues: 'again recur further return'
  pattern: 'again|(?:is )?recurr(?:ent|ence of|ing|s)|recurs|further|returns?(?: of)?'
  example: 'recurrent'
- id: lasting
  cues: 'persist contin intract uncontrol ongoing sustained'
  pattern: 'persist(?:ent|ing|s)|continu(?:ing|ed|ous)|intractable|uncontroll(?:ed|able)|ongoing|sustained'
  example: 'persistent'
- id: severe
  cues: 'severe significant excessive heavy'
  pattern: 'severe|significant|excessive|heavy'
  example: 'severe'
- id: new
  cues: 'new'
  pattern: 'new(?:[- ]onset)?'
  example: 'new'
- id: sudden
  cues: 'sudden'
  pattern: 'sudden'
  example: 'sudden'
- id: at_rest
  cues: 'rest'
  pattern: 'at rest'
  example: 'at rest'
- id: unrelieved
  cues: 'not unrel despite'
  pattern: '(?:that is )?(?:not (?:relieved|controlled|helped|responsive)|unrelieved|despite)(?: by| with| to)?(?: your| current)*(?: pain)? (?:medic\w+|meds?|regimen)'
  example: 'not relieved by pain medication'
- id: at_wound
  cues: 'wound incision site'
  pattern: '(?:(?:at|around|from|of|near|in) (?:the |your |any of your )?)?(?:surgical )?(?:wounds?|incision(?:s|al)?|site)(?: sites?)?'
  example: 'around the incision site'
