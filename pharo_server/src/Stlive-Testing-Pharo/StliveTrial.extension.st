Extension { #name : 'StliveTrial' }

{ #category : '*Stlive-Testing-Pharo' }
StliveTrial >> writeWith: aTrialWriter [

	(details isNil and: [ output isEmpty and: [ test hasPlainJson ] ])
		ifTrue: [ aTrialWriter writeTest: test outcome: outcome milliseconds: milliseconds ]
		ifFalse: [ aTrialWriter write: self asJson ]
]
