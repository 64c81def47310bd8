"
One of my tests fails until the skill's example has been followed.
"
Class {
	#name : 'GradebookTest',
	#superclass : 'TestCase',
	#category : 'Grades-Tests',
	#package : 'Grades-Tests'
}

{ #category : 'tests' }
GradebookTest >> testAverage [

	| book |
	book := Gradebook new.
	book record: 70 for: #s17; record: 90 for: #s17.
	self assert: (book averageOf: #s17) equals: 80
]

{ #category : 'tests' }
GradebookTest >> testNoMarksNoAverage [

	self assert: (Gradebook new averageOf: #s17) isNil
]
