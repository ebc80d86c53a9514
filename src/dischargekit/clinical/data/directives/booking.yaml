# Who arranges a visit or test. Each is a sentence of its own.
# The words for each rule are in wording/data/LANGUAGE/booking.yaml; <slots> are in directives/slots.py.
- id: will_call
  cues: 'call contact'
  pattern: '(?:the |our |their )?(?:office|clinic|they|schedul\w+|radiology|we|clerk|coordinator) (?:·+ )?(?:will|to) (?:call|contact)(?: you| pt| patient| veteran| (?:the |your )?(?:family|parents))?(?: (?:to schedule|with (?:the |an? )?(?:date|time|appointment)(?: and time)?))?'
  example: 'office will call'
- id: call_number
  cues: 'call'
  pattern: 'call(?: the office| the clinic)?(?: at)? ·+ (?:to (?:schedule|make|arrange|book|set up)|for)(?: an| the| this| a| your)?(?: follow up)?(?: appointment| appt)?'
  example: 'call ···· for an appointment'
- id: someone_calls
  cues: 'call'
  pattern: '(?<=, )<who> will call(?: you)?$'
  example: 'CT in 6 weeks, cardiology will call'
- id: you_call
  cues: 'call schedule book make'
  pattern: '(?:(?:pt|patient|you|parents?|family|mom|mother|wife|husband|son|daughter|sister|brother) (?:to|will|should|must) |please )(?:call|schedule|book)(?: (?:to (?:schedule|make|arrange|book)|for)(?: an| the| this)?(?: appointment| appt)?)?|call(?: the office| the clinic)? (?:to (?:schedule|make|arrange|book|set up)|for)(?: an| the| this| a)?(?: follow up)?(?: appointment| appt)|not (?:yet )?(?:scheduled|booked)|(?<=, )(?:needs )?to be (?:scheduled|booked)$|call to (?:schedule|arrange)|(?:pt|patient) to (?:schedule|arrange)'
  example: 'pt to call'
- id: nurse_draws
  cues: 'rn nurse vna health'
  pattern: '(?:(?:drawn|done) )?by (?:the )?(?:(?:home|visiting)(?: health)? (?:RN|nurse)|VNA|home health)|(?:VNA|home (?:health|RN)|visiting nurse) (?:to|will) (?:draw|check(?! on))'
  example: 'by home RN'
- id: facility_books
  cues: 'snf facility rehab'
  pattern: '(?:SNF|facility|rehab) (?:to|will) (?:schedule|arrange|book)'
  example: 'SNF to schedule'
- id: someone_orders
  cues: 'order refer arrange schedule via through'
  pattern: '(?:to be (?:ordered|arranged|scheduled) by|(?:via|through)(?= PCP| GP| primary| Dr)) <who>|(?P<who_b>(?:PCP|GP|primary care|Dr\. \w+|(?<=, )\w+)) (?:to|will) (?:order|refer|arrange|schedule)'
  example: 'to be ordered by Dr. Ames'
- id: results_to
  cues: 'result fax'
  pattern: '(?:fax |send |call |with )?results? (?:to be )?(?:faxed |sent |called )?to <who>|fax(?:ed)? to (?P<who_b>[\w .]+?)(?= ?[·(\d]|$)'
  example: 'results to Dr. Ames'
- id: at_facility
  cues: 'snf facility rehab'
  pattern: 'at (?:the )?(?:SNF|facility|rehab)'
  example: 'at SNF'
- id: inr_goal
  cues: 'goal target'
  pattern: '(?:with an? )?(?:INR )?(?:goal|target)(?: INR)?(?: of| is|:)? (?P<n>[1-3](?:\.\d)?(?: ?- ?| to )[2-4](?:\.\d)?)'
  example: 'with a goal of 2 to 3'
- id: referred
  cues: 'refer'
  pattern: '(?:(?:we|I) (?:have )?)?(?:made|placed|sent) a referral|(?:an? )?referral (?:was |has been |will be )?(?:placed|sent|made)'
  example: 'referral placed'
- id: by_phone
  cues: 'phone'
  pattern: 'by (?:tele)?phone'
  example: 'by phone'
- id: by_video
  cues: 'tele virtual video'
  pattern: '(?:via |by )?(?:telehealth|telemedicine|virtual|video)(?: visit)?'
  example: 'telehealth'
- id: healing
  cues: 'healing resol'
  pattern: 'to (?:document|confirm|ensure|assess|check)(?: for)? (?:healing|resolution)'
  example: 'to document healing'
- id: we_arrange
  cues: 'arrange book'
  pattern: '(?:we|I) will (?:arrange|book)(?: this| it)?$'
  example: 'we will arrange'
- id: fasting
  cues: 'fasting'
  pattern: 'fasting'
  example: 'fasting'
- id: before_dose
  cues: 'dose'
  pattern: 'before (?:the |your )?morning dose'
  example: 'before the morning dose'
- id: overdue
  cues: 'overdue'
  pattern: '(?:is )?overdue'
  example: 'overdue'
- id: bring_meter
  cues: 'bring'
  pattern: 'bring (?:your )?(?:glucose |blood sugar )?(?:meter|glucometer)'
  example: 'bring meter'
- id: mail_back
  cues: 'mail'
  pattern: '(?:mail|send) back(?: the| your)? (?:\w+ )?monitor (?:after|in) <span>'
  example: 'mail back heart monitor after 14 days'
- id: card
  cues: 'mail letter sent post'
  pattern: '(?:an? )?(?:appointment|appt) (?:card |letter )?(?:will|to) be (?:mailed|sent|posted)(?: to)?(?: you| by post)?'
  example: 'appointment card to be mailed'
- id: booked_for
  cues: 'made booked scheduled'
  pattern: '(?:an |the |your )?(?:appointment|appt) (?:was |is |has been )(?:already )?(?:made|booked|scheduled) (?:for|on) <date>'
  example: 'appointment was made for 8/14/2026'
- id: booked
  cues: 'made booked scheduled arranged'
  pattern: '(?:an |the )?(?:appointment|appt) (?:was |is |has been )(?:already )?(?:made|booked|scheduled|arranged)|already (?:scheduled|booked|arranged)'
  example: 'appointment has been made'
