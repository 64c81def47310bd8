"""A log gives back the events that it has packed. The oracle is a plain list of them."""

# A run of one subject outgrows a word's field, and one code has more sites than a word can number.
CHECK = """
| random codes sites subjects log model subject problems same |
random := Random seed: {seed}.
codes := (1 to: 2) collect: [ :each | StliveRecordedCode on: nil in: nil variableCount: 0 ].
sites := (1 to: 2100) collect: [ :each |
    StliveSite kind: #reach code: (codes at: (each < 20 ifTrue: [ 2 ] ifFalse: [ 1 ])) pc: each index: nil ].
subjects := (1 to: 3) collect: [ :each |
    (StliveActivation basicNew: 0) instVarNamed: 'code' put: (codes at: each // 3 + 1); yourself ].
log := StliveEventLog chunks: 2.
model := OrderedCollection with: nil.
subject := subjects first.
1 to: 4500 do: [ :count |
    | site value |
    (count < 1000 or: [ (random nextInteger: 4) > 1 ]) ifFalse: [
        subject := subjects at: (random nextInteger: 3) ].
    site := sites at: (random nextInteger: 2100).
    value := (random nextInteger: 3) > 1 ifTrue: [ count ].
    (count between: 2500 and: 3200) ifTrue: [ subject := subjects first. site := sites at: 30 ].
    model add: {{ site. subject. value }}.
    count \\\\ 1000 = 0 ifTrue: [ log before: log end downTo: log end - 1 do: [ :a :b :c :d | ] ].
    (count > 3200 and: [ (random nextInteger: 5) = 1 ])
        ifTrue: [ log add: site on: subject value: value ]
        ifFalse: [ log note: site of: subject value: value ] ].
problems := 0.
same := [ :time :site :who :value |
    (model at: time) = {{ site. who. value }} ifFalse: [ problems := problems + 1 ]. time ].
{{ log first.
  ((log first to: log end - 1) collect: [ :time |
      same value: time value: (log siteAt: time) value: (log subjectAt: time) value: (log valueAt: time) ])
      size.
  (Array streamContents: [ :times |
      log from: 4000 upTo: 4200 do: [ :a :b :c :d |
          times nextPut: (same value: a value: b value: c value: d) ] ])
      = (4000 to: 4199) asArray.
  (Array streamContents: [ :times |
      log before: 4200 downTo: 4000 do: [ :a :b :c :d |
          times nextPut: (same value: a value: b value: c value: d) ] ])
      = (4199 to: 4000 by: -1) asArray.
  (Array streamContents: [ :times |
      log before: log end downTo: 1 about: subject do: [ :a :b :d |
          times nextPut: (same value: a value: b value: subject value: d) ] ])
      = ((log end - 1 to: log first by: -1) select: [ :time | (model at: time) second == subject ]) asArray.
  problems }}
"""


def test_a_log_gives_back_its_newest_events(shared_workspace):
    assert shared_workspace.value(CHECK.format(seed=15)) == "#(2049 2453 true true true 0)"
