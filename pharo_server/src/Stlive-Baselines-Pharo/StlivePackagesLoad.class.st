"
I load my groups, which are packages in a folder, all together and without what they require. Monticello does it, as it does for Metacello, so their initializers run in the same order.
"
Class {
	#name : 'StlivePackagesLoad',
	#superclass : 'StliveBaselineLoad',
	#category : 'Stlive-Baselines-Pharo',
	#package : 'Stlive-Baselines-Pharo'
}

{ #category : 'accessing' }
StlivePackagesLoad class >> kind [

	^ 'baseline.load_packages'
]

{ #category : 'private' }
StlivePackagesLoad >> load [

	| folder loader |
	folder := (self at: 'repository') asFileReference.
	loader := (Smalltalk globals at: #MCVersionLoader) new.
	(self at: 'groups') do: [ :each | loader addVersion: ((Smalltalk globals at: #TonelReader) on: folder fileName: each) version ].
	loader load
]
