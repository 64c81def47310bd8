"
I answer the class, side and source of some of the image's methods, so that an editor can learn what is usually sent to what.
Of `methods` spread evenly over the image, I answer one of `parts` equal shares, so that no answer takes long.
"
Class {
	#name : 'StliveSampleCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Editor',
	#package : 'Stlive-Editor'
}

{ #category : 'accessing' }
StliveSampleCommand class >> op [

	^ 'names.sample'
]

{ #category : 'executing' }
StliveSampleCommand >> execute [

	| behaviors step found count |
	behaviors := StliveNames current classes flatCollect: [ :each | { each. each classSide } ].
	step := ((behaviors inject: 0 into: [ :sum :each | sum + each methodDict size ]) // (self at: 'methods') max: 1) * (self at: 'parts').
	found := OrderedCollection new.
	count := step // (self at: 'parts') * (self at: 'part').
	behaviors do: [ :behavior |
		behavior methodDict valuesDo: [ :method |
			(count := count + 1) \\ step = 0 ifTrue: [ found add: method ] ] ].
	^ (found asArray collect: [ :each | { each methodClass instanceSide name. each methodClass isMeta. each sourceCode } ])
		  select: [ :each | each last size < 2000 ]
]
