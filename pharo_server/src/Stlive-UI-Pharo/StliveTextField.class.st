"
I am a field of one line, or a text area.
"
Class {
	#name : 'StliveTextField',
	#superclass : 'StliveWidget',
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'testing' }
StliveTextField class >> accepts: aMorph [

	^ StliveKinds is: aMorph a: #RubScrolledTextMorph
]

{ #category : 'converting' }
StliveTextField >> describeInto: aDictionary rows: aCount [

	| text |
	text := (self class textOf: morph textArea) ifNil: [ '' ].
	aDictionary at: 'text' put: (text first: (text size min: 2000)); at: 'cut' put: text size > 2000
]

{ #category : 'testing' }
StliveTextField >> isEnabled [

	^ super isEnabled and: [ morph isReadOnly not ]
]

{ #category : 'testing' }
StliveTextField >> isOneLine [

	^ StliveKinds is: morph a: #RubTextFieldMorph
]

{ #category : 'testing' }
StliveTextField >> isPassword [

	^ self isOneLine and: [ (morph instVarNamed: #encrypted) == true ]
]

{ #category : 'accessing' }
StliveTextField >> label [

	^ caption ifNil: [
		  (StliveKinds is: self presenter a: #SpAbstractTextPresenter) ifTrue: [
			  self presenter placeholder ifNotNil: [ :text | text asString ifEmpty: [ nil ] ] ] ]
]

{ #category : 'accessing' }
StliveTextField >> role [

	^ self isOneLine ifTrue: [ 'field' ] ifFalse: [ 'text' ]
]

{ #category : 'private' }
StliveTextField >> submit [
	"Return in a field, and the key that saves in a text area. Spec binds both as shortcuts."

	| character modifiers area |
	area := morph textArea.
	character := self isOneLine ifTrue: [ Character cr ] ifFalse: [ $s ].
	modifiers := self isOneLine ifTrue: [ 0 ] ifFalse: [ Smalltalk os isMacOS ifTrue: [ 64 ] ifFalse: [ 16 ] ].
	((Smalltalk globals at: #KeyboardEvent) new
		 setType: #keyDown
		 buttons: modifiers
		 position: area position
		 keyValue: character value
		 charCode: character value
		 hand: area world activeHand
		 stamp: Time millisecondClockValue)
		key: ((Smalltalk globals at: #KeyboardKey) fromCharacter: character);
		sentTo: area
]

{ #category : 'actions' }
StliveTextField >> typing: aString appending: isAppended submitting: isSubmitted [

	| text |
	self checkEnabled.
	text := aString withInternalLineEndings.
	(self isOneLine and: [ text includes: Character cr ]) ifTrue: [
		StliveError code: 'bad_request' message: 'The ' , self title , ' holds one line, and the text has several.' ].
	^ [
	  | area |
	  area := morph textArea.
	  morph takeKeyboardFocus.
	  area selectFrom: (isAppended ifTrue: [ area text size + 1 ] ifFalse: [ 1 ]) to: area text size.
	  area handleEdit: [ area editor replaceSelectionWith: text asText ].
	  area selectFrom: area text size + 1 to: area text size.
	  isSubmitted ifTrue: [ self submit ] ]
]
