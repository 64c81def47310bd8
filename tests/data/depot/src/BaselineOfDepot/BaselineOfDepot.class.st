Class {
	#name : 'BaselineOfDepot',
	#superclass : 'BaselineOf',
	#category : 'BaselineOfDepot',
	#package : 'BaselineOfDepot'
}

{ #category : 'accessing' }
BaselineOfDepot >> baseline: spec [

	<baseline>
	spec for: #common do: [
		spec
			package: 'Depot';
			package: 'Depot-Reports' with: [ spec requires: #( 'Depot' ) ];
			package: 'Depot-Tests' with: [ spec requires: #( 'Depot-Reports' ) ] ]
]
