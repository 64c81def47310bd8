Extension { #name : 'Object' }

{ #category : '*Numbers' }
Object >> adaptToFloat: aFloat andSend: selector [

	^ self adaptToNumber: aFloat andSend: selector
]

{ #category : '*Numbers' }
Object >> adaptToFraction: aFraction andSend: selector [

	^ self adaptToNumber: aFraction andSend: selector
]

{ #category : '*Numbers' }
Object >> adaptToInteger: anInteger andSend: selector [

	^ self adaptToNumber: anInteger andSend: selector
]

{ #category : '*Numbers' }
Object >> isPoint [

	^ false
]
