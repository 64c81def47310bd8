"
I load stlive's server with Metacello. StliveAttachment says how to start it.
The packages refer to each other's classes, so they load as one.
"
Class {
	#name : 'BaselineOfStlive',
	#superclass : 'BaselineOf',
	#category : 'BaselineOfStlive',
	#package : 'BaselineOfStlive'
}

{ #category : 'baselines' }
BaselineOfStlive >> baseline: spec [

	<baseline>
	spec for: #common do: [
		spec
			package: 'Stlive-Agent';
			package: 'Stlive-Agent-Pharo';
			package: 'Stlive-Baselines';
			package: 'Stlive-Baselines-Pharo';
			package: 'Stlive-Breakpoints';
			package: 'Stlive-Browse';
			package: 'Stlive-Browse-Pharo';
			package: 'Stlive-Debugger';
			package: 'Stlive-Editor';
			package: 'Stlive-Inspect';
			package: 'Stlive-Objects';
			package: 'Stlive-Pharo';
			package: 'Stlive-Program';
			package: 'Stlive-Recovery';
			package: 'Stlive-Recovery-Pharo';
			package: 'Stlive-Runs';
			package: 'Stlive-Server';
			package: 'Stlive-Sync';
			package: 'Stlive-Sync-Pharo';
			package: 'Stlive-Testing';
			package: 'Stlive-UI-Pharo' ]
]

{ #category : 'accessing' }
BaselineOfStlive >> project [

	^ super project loadType: #atomic; yourself
]
