"
I match a regular expression against strings. Python's engine does the work, and its dialect agrees with Pharo's on everyday patterns.
groups holds the texts of the last match: the whole, then each parenthesis.
"
Class {
	#name : 'RxMatcher',
	#superclass : 'Object',
	#instVars : [
		'pattern',
		'ignoreCase',
		'groups'
	],
	#category : 'Regex',
	#package : 'Regex'
}

{ #category : 'instance creation' }
RxMatcher class >> forString: aString [

	^ self forString: aString ignoreCase: false
]

{ #category : 'instance creation' }
RxMatcher class >> forString: aString ignoreCase: aBoolean [

	^ self new setPattern: aString ignoreCase: aBoolean
]

{ #category : 'replacing' }
RxMatcher >> copy: aString replacingMatchesWith: replacement [

	^ self copy: aString translatingMatchesUsing: [ :each | replacement ]
]

{ #category : 'replacing' }
RxMatcher >> copy: aString translatingMatchesUsing: aBlock [

	^ String streamContents: [ :out |
		| in |
		in := aString readStream.
		(self matchingRangesIn: aString) do: [ :range |
			out nextPutAll: (in next: range first - 1 - in position).
			out nextPutAll: (aBlock value: (in next: range size)) ].
		out nextPutAll: in upToEnd ]
]

{ #category : 'matching' }
RxMatcher >> matches: aString [

	^ self remember: (self run: #fullmatch on: aString)
]

{ #category : 'enumerating' }
RxMatcher >> matchesIn: aString [

	^ self matchesIn: aString collect: [ :each | each ]
]

{ #category : 'enumerating' }
RxMatcher >> matchesIn: aString collect: aBlock [

	^ (self matchingRangesIn: aString) collect: [ :range | aBlock value: (aString copyFrom: range first to: range last) ]
]

{ #category : 'enumerating' }
RxMatcher >> matchesIn: aString do: aBlock [

	(self matchesIn: aString) do: aBlock
]

{ #category : 'matching' }
RxMatcher >> matchesPrefix: aString [

	^ self remember: (self run: #match on: aString)
]

{ #category : 'enumerating' }
RxMatcher >> matchingRangesIn: aString [

	^ ((self run: #finditer on: aString) collect: [ :each | each first to: each second ]) asOrderedCollection
]

{ #category : 'private' }
RxMatcher >> remember: matches [

	groups := matches ifEmpty: [ nil ] ifNotEmpty: [ matches first third ].
	^ groups notNil
]

{ #category : 'private' }
RxMatcher >> run: operation on: aString [

	^ self run: operation pattern: pattern ignoreCase: ignoreCase on: aString
]

{ #category : 'private' }
RxMatcher >> run: operation pattern: source ignoreCase: aBoolean on: aString [
	"For each match: its start, its stop and its groups."

	<primitive: 'Regex.run'>
	^ aString isString ifTrue: [ RegexSyntaxError signal: source ] ifFalse: [ self primitiveFailed ]
]

{ #category : 'matching' }
RxMatcher >> search: aString [

	^ self remember: (self run: #search on: aString)
]

{ #category : 'private' }
RxMatcher >> setPattern: aString ignoreCase: aBoolean [

	pattern := aString.
	ignoreCase := aBoolean.
	self run: #match on: ''
]

{ #category : 'replacing' }
RxMatcher >> split: aString [

	| in parts |
	in := aString readStream.
	parts := (self matchingRangesIn: aString) collect: [ :range |
		| part |
		part := in next: range first - 1 - in position.
		in skip: range size.
		part ].
	^ parts add: in upToEnd; yourself
]

{ #category : 'matching' }
RxMatcher >> subexpression: index [

	^ groups at: index
]
