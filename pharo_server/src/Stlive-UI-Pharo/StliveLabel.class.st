"
I am a text that is only read.
"
Class {
	#name : 'StliveLabel',
	#superclass : 'StliveWidget',
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'testing' }
StliveLabel class >> accepts: aMorph [

	^ (StliveKinds is: aMorph oneOf: #( #StringMorph #TextMorph )) and: [
		  (StliveKinds is: aMorph a: #MenuItemMorph) not and: [ (self on: aMorph) presenter notNil or: [ (self textOf: aMorph) notNil ] ] ]
]

{ #category : 'accessing' }
StliveLabel >> label [

	^ (self class textOf: morph) ifNil: [ '' ]
]

{ #category : 'accessing' }
StliveLabel >> role [

	^ 'label'
]
