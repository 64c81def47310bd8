"
My parts are the views that an object defines for Pharo's inspector, and the picture of a morph or form.
Only building a view tells of which kind it is. That runs user code, so it waits until my parts are asked for, and each view has a guard of its own.
"
Class {
	#name : 'StliveOwnViews',
	#superclass : 'StliveView',
	#instVars : [
		'object',
		'parts'
	],
	#category : 'Stlive-Inspect-Pharo',
	#package : 'Stlive-Inspect-Pharo'
}

{ #category : 'instance creation' }
StliveOwnViews class >> of: anObject keeper: aKeeper [

	^ self new setObject: anObject keeper: aKeeper
]

{ #category : 'private' }
StliveOwnViews >> build: aPragma titled: aStringOrNil [
	"Answer a part, or nil if the view is switched off or has another title."

	| title |
	title := (aPragma argumentAt: 2) asString.
	^ StliveGuard
		  value: [
			  | context |
			  context := (self collectorClass on: object) basicContextFromPragma: aPragma.
			  title := context title asString.
			  (context isActive and: [ aStringOrNil isNil or: [ title sameAs: aStringOrNil ] ]) ifTrue: [
				  self partTitled: title showing: context basicNewInspectionPresenter ] ]
		  within: 3000
		  ifFailed: [ :cause | StliveViewPart titled: title kind: 'failed' because: cause ]
		  ifStuck: [ StliveViewPart titled: title kind: 'failed' because: 'It was not built in 3 seconds.' ]
]

{ #category : 'private' }
StliveOwnViews >> collectorClass [

	^ Smalltalk globals at: #StInspectionCollector ifAbsent: [ nil ]
]

{ #category : 'accessing' }
StliveOwnViews >> describeInto: aDictionary [

	aDictionary at: 'kind' put: 'views'
]

{ #category : 'testing' }
StliveOwnViews >> isEmpty [

	^ self isPicture not and: [ self pragmas isEmpty ]
]

{ #category : 'testing' }
StliveOwnViews >> isPicture [

	^ (StliveKinds is: object oneOf: #( #Morph #Form )) and: [ StliveWindows current isPresent ]
]

{ #category : 'private' }
StliveOwnViews >> isRedundant: aMethod [
	"Pharo's views of what clients show anyway: slots, elements and pictures."

	^ (#( #inspectionRaw #inspectionMeta #inspectionBreakpoints #inspectionItems: #inspectionMorph #inspectionForm ) includes: aMethod selector)
	  and: [ StliveOrigins current isBase: aMethod ]
]

{ #category : 'accessing' }
StliveOwnViews >> namedParts [

	^ parts ifNil: [ #(  ) ]
]

{ #category : 'private' }
StliveOwnViews >> orderOf: aPragma [

	^ (aPragma argumentAt: 1) isNumber ifTrue: [ aPragma argumentAt: 1 ] ifFalse: [ 0 ]
]

{ #category : 'private' }
StliveOwnViews >> partTitled: aString showing: aPresenter [

	^ (StliveOwnView showing: aPresenter keeper: keeper)
		  ifNil: [ StliveViewPart titled: aString kind: 'unsupported' because: 'Only Pharo''s own inspector can show a ' , aPresenter class name , '.' ]
		  ifNotNil: [ :view | StliveViewPart titled: aString view: view ]
]

{ #category : 'accessing' }
StliveOwnViews >> partsTitled: aStringOrNil [

	| found |
	found := OrderedCollection new.
	(self isPicture and: [ aStringOrNil isNil or: [ aStringOrNil sameAs: 'Picture' ] ]) ifTrue: [
		found add: (StliveWindows current lookAt: [ StliveViewPart titled: 'Picture' view: (StlivePictureView on: object keeper: keeper) ]) ].
	self pragmas do: [ :each |
		(StliveWindows current betweenCyclesDo: [ self build: each titled: aStringOrNil ]) ifNotNil: [ :part |
			(aStringOrNil isNil or: [ part name sameAs: aStringOrNil ]) ifTrue: [ found add: part ] ] ].
	^ found asArray
]

{ #category : 'private' }
StliveOwnViews >> pragmas [
	"In their order. As in Pharo, the nearest method with the pragma counts for each selector."

	| found |
	self collectorClass ifNil: [ ^ #(  ) ].
	found := OrderedDictionary new.
	(StliveExecution current classOf: object) withAllSuperclassesDo: [ :class |
		class methodsDo: [ :method |
			(method pragmaAt: #inspectorPresentationOrder:title:) ifNotNil: [ :pragma | found at: method selector ifAbsentPut: [ pragma ] ] ] ].
	^ (found values reject: [ :each | self isRedundant: each method ]) sorted: [ :a :b | (self orderOf: a) <= (self orderOf: b) ]
]

{ #category : 'accessing' }
StliveOwnViews >> prepareNamedParts [

	parts := self partsTitled: nil
]

{ #category : 'initialization' }
StliveOwnViews >> setObject: anObject keeper: aKeeper [

	object := anObject.
	keeper := aKeeper
]
