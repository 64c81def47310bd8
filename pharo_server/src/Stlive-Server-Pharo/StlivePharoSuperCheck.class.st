"
I come before a super send in old code whose receiver has left the method's class. The method that such a send finds may be compiled for slots that the receiver does not have.
"
Class {
	#name : 'StlivePharoSuperCheck',
	#superclass : 'Object',
	#instVars : [
		'selector',
		'owner',
		'label'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'instance creation' }
StlivePharoSuperCheck class >> before: aSelector in: aMethod [

	^ self new setSelector: aSelector method: aMethod
]

{ #category : 'checking' }
StlivePharoSuperCheck >> check: anObject [
	"Going on from the error checks again."

	| class target |
	class := thisContext objectClass: anObject.
	[
	target := owner superclass ifNotNil: [ :above | above lookupSelector: selector ].
	target isNil or: [ (StlivePharoSlotLayout of: class) beginsWith: (StlivePharoSlotLayout of: target methodClass) ] ] whileFalse: [
		StlivePharoNamedSlot refuse: class name , ' no longer inherits ' , (StlivePharoNamedSlot labelOf: target) in: label verb: 'calls' ]
]

{ #category : 'initialization' }
StlivePharoSuperCheck >> setSelector: aSelector method: aMethod [

	selector := aSelector.
	owner := aMethod methodClass.
	label := StlivePharoNamedSlot labelOf: aMethod
]
