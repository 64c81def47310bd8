"
I find implemented selectors by a part of their text.
"
Class {
	#name : 'StliveFindSelectorsCommand',
	#superclass : 'StliveBrowseCommand',
	#category : 'Stlive-Browse',
	#package : 'Stlive-Browse'
}

{ #category : 'accessing' }
StliveFindSelectorsCommand class >> op [

	^ 'browse.selectors'
]

{ #category : 'executing' }
StliveFindSelectorsCommand >> execute [

	| methods entries |
	methods := IdentityDictionary new.
	(self methodsIn: self allBehaviors where: [ :each | true ]) do: [ :each |
		self giveWay.
		(methods at: each selector ifAbsentPut: [ OrderedCollection new: 1 ]) add: each ].
	entries := OrderedCollection new.
	methods keysAndValuesDo: [ :selector :implementors |
		self giveWay.
		(self rankOf: selector) ifNotNil: [ :rank |
			entries add: { selector. self originOfAny: implementors. rank printString , selector } ] ].
	^ self page: entries collect: [ :selector |
		  { 'selector' -> selector asString. 'implementors' -> (methods at: selector) size } asDictionary ]
]

{ #category : 'private' }
StliveFindSelectorsCommand >> originOfAny: someMethods [

	^ (someMethods anySatisfy: [ :each | StliveOrigins current isApplication: each ])
		  ifTrue: [ 'application' ]
		  ifFalse: [ 'framework' ]
]
