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

	| found |
	found := Dictionary new.
	StliveClassState current filledVariables do: [ :each |
		((self at: 'keys') includes: each key) ifTrue: [ (StliveFingerprint of: each value) ifNotNil: [ :text | found at: each key put: text ] ] ].
	^ found
]
