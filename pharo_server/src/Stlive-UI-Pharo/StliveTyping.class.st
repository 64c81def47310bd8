"
I type into a field or a text area.
"
Class {
	#name : 'StliveTyping',
	#superclass : 'StliveGesture',
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'accessing' }
StliveTyping class >> kind [

	^ 'ui.type'
]

{ #category : 'running' }
StliveTyping >> findAction [

	| name found |
	name := self at: 'into'.
	found := self firstFound: [ :window |
		         (window widgetsOfKind: StliveTextField named: name) select: [ :each | name notNil or: [ each isEnabled ] ] ].
	found ifEmpty: [
		StliveError
			code: 'not_found'
			message: (name ifNil: [ 'There is no field to type into' ] ifNotNil: [ 'No field is called ' , name printString ])
				, '. `stlive ui tree` lists the widgets.' ].
	^ (self only: found flag: '--into') typing: (self at: 'text') appending: (self at: 'append') submitting: (self at: 'submit')
]

{ #category : 'accessing' }
StliveTyping >> title [

	^ 'type' , ((self at: 'into') ifNil: [ '' ] ifNotNil: [ :name | ' into ' , name ])
]
