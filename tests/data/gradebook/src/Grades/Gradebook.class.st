"
I hold each student's marks.
"
Class {
	#name : 'Gradebook',
	#superclass : 'Object',
	#instVars : [
		'marks'
	],
	#category : 'Grades',
	#package : 'Grades'
}

{ #category : 'accessing' }
Gradebook >> averageOf: aStudent [

	| own |
	own := self marksOf: aStudent.
	^ (own inject: 0 into: [ :sum :each | sum + each ]) / own size
]

{ #category : 'initialization' }
Gradebook >> initialize [

	super initialize.
	marks := Dictionary new
]

{ #category : 'accessing' }
Gradebook >> marksOf: aStudent [

	^ marks at: aStudent ifAbsent: [ #(  ) ]
]

{ #category : 'accessing' }
Gradebook >> record: aMark for: aStudent [

	marks at: aStudent put: ((self marksOf: aStudent) copyWith: aMark)
]
