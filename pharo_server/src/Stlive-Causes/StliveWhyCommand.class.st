"
I answer where a value came from. Of a long way I keep the newest steps and, since those are the cause, more of the oldest.
"
Class {
	#name : 'StliveWhyCommand',
	#superclass : 'StliveSubjectCommand',
	#category : 'Stlive-Causes',
	#package : 'Stlive-Causes'
}

{ #category : 'accessing' }
StliveWhyCommand class >> op [

	^ 'why'
]

{ #category : 'executing' }
StliveWhyCommand >> execute [

	| subject why causes limit printer |
	subject := self subject.
	why := StliveWhy of: subject in: timeline.
	causes := why causes asArray.
	limit := (self at: 'limit') max: 2.
	causes size > limit ifTrue: [ causes := (causes first: limit // 3 + 1) , (causes last: limit - (limit // 3) - 1) ].
	printer := self printer.
	^ {
		  'value' -> (printer print: subject value at: subject time).
		  'steps' -> (causes collect: [ :each | each asJsonWith: printer ]).
		  'left_out' -> (why causes size - causes size).
		  'left_out_after' -> (limit // 3 + 1).
		  'ending' -> why ending asString.
		  'record' -> timeline asJson } asDictionary
]
