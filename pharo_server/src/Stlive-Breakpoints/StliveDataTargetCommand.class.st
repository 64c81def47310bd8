"
I say what a data breakpoint on a part of a reference would watch: that slot of the object; the whole object, if it is a collection; or else the part's own value. I answer nil, or the slot's name with a reference that outlasts the stop.
"
Class {
	#name : 'StliveDataTargetCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'accessing' }
StliveDataTargetCommand class >> op [

	^ 'data_target'
]

{ #category : 'executing' }
StliveDataTargetCommand >> execute [

	| view name |
	view := StliveHandles current at: (self at: 'ref') kindOf: StliveView.
	name := (self optional: 'name') ifNil: [ ^ self whole: (view presentOf: view object) ].
	view hasObject ifTrue: [
		| object class |
		object := view presentOf: view object.
		class := StliveExecution current classOf: object.
		(self is: name aSlotOf: class) ifTrue: [ ^ self target: object slot: name ].
		(view itemCount notNil or: [ class includesBehavior: Collection ]) ifTrue: [ ^ self whole: object ] ].
	^ self whole: (view presentOf: (view namedParts detect: [ :each | each name asString = name ] ifNone: [ ^ nil ]) value)
]

{ #category : 'private' }
StliveDataTargetCommand >> is: aName aSlotOf: aClass [
	"The slots of a library's collection are only how it is made."

	| definer |
	definer := aClass withAllSuperclasses detect: [ :each | each instVarNames anySatisfy: [ :slot | slot asString = aName ] ] ifNone: [ ^ false ].
	^ (definer includesBehavior: Collection) not or: [ StliveOrigins current isApplicationPackage: definer package name ]
]

{ #category : 'private' }
StliveDataTargetCommand >> target: anObject slot: aNameOrNil [

	^ { 'object' -> ((StlivePrinter limit: 60) describe: anObject). 'slot' -> aNameOrNil } asDictionary
]

{ #category : 'private' }
StliveDataTargetCommand >> whole: anObject [

	^ (StliveObjectWatches current canWatch: anObject) ifTrue: [ self target: anObject slot: nil ]
]
