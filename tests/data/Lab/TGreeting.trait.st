"
I am a trait, for breakpoints in its users.
"
Trait {
	#name : 'TGreeting',
	#category : 'Lab',
	#package : 'Lab'
}

{ #category : 'greeting' }
TGreeting class >> language [

	^ #english
]

{ #category : 'greeting' }
TGreeting >> greet [

	| word |
	word := #hello.
	^ word
]
