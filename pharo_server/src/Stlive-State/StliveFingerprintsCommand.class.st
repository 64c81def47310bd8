"
I answer the fingerprints of some class-side values, by class and name. Those that have none are left out.
"
Class {
	#name : 'StliveFingerprintsCommand',
	#superclass : 'StliveSyncCommand',
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'accessing' }
StliveFingerprintsCommand class >> op [

	^ 'state.fingerprints'
]

{ #category : 'executing' }
StliveFingerprintsCommand >> executeAlone [

	| state found order add |
	state := StliveClassState current.
	found := Dictionary new.
	add := [ :key :fingerprint | ((self at: 'keys') includes: key) ifTrue: [ fingerprint value ifNotNil: [ :text | found at: key put: text ] ] ].
	state filledVariables do: [ :each | add value: each key value: [ StliveFingerprint of: each value ] ].
	order := StliveLoadOrder of: state flow: (StliveStateFlow on: state).
	StliveOrigins current applicationClassesDo: [ :each | add value: (StliveLoadOrder keyOf: each name asString) value: [ order fingerprintOf: each ] ].
	^ found
]
