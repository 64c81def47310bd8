"
I load stlive's server with Metacello. StliveAttachment says how to start it.
I also declare its layers: a package knows only those that it requires, directly or not. A package whose name ends in -Pharo or -Embedded completes its namesake for that runtime. No Pharo has the attribute #stliveEmbedded, so Metacello passes over that section.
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
			package: 'Stlive-Server';
			package: 'Stlive-Objects' with: [ spec requires: #( 'Stlive-Server' ) ];
			package: 'Stlive-Runs' with: [ spec requires: #( 'Stlive-Objects' ) ];
			package: 'Stlive-Breakpoints' with: [ spec requires: #( 'Stlive-Runs' ) ];
			package: 'Stlive-Recording' with: [ spec requires: #( 'Stlive-Breakpoints' ) ];
			package: 'Stlive-Past' with: [ spec requires: #( 'Stlive-Recording' ) ];
			package: 'Stlive-Causes' with: [ spec requires: #( 'Stlive-Past' ) ];
			package: 'Stlive-Debugger' with: [ spec requires: #( 'Stlive-Past' ) ];
			package: 'Stlive-Testing' with: [ spec requires: #( 'Stlive-Breakpoints' 'Stlive-Inspect' ) ];
			package: 'Stlive-Editor' with: [ spec requires: #( 'Stlive-Runs' ) ];
			package: 'Stlive-Profiler' with: [ spec requires: #( 'Stlive-Runs' ) ];
			package: 'Stlive-Program' with: [ spec requires: #( 'Stlive-Runs' ) ];
			package: 'Stlive-Inspect' with: [ spec requires: #( 'Stlive-Runs' ) ];
			package: 'Stlive-Agent' with: [ spec requires: #( 'Stlive-Inspect' ) ];
			package: 'Stlive-Sync' with: [ spec requires: #( 'Stlive-Runs' ) ];
			package: 'Stlive-Baselines' with: [ spec requires: #( 'Stlive-Sync' ) ];
			package: 'Stlive-Browse' with: [ spec requires: #( 'Stlive-Sync' ) ];
			package: 'Stlive-State' with: [ spec requires: #( 'Stlive-Browse' 'Stlive-Testing' ) ];
			package: 'Stlive-Coverage' with: [ spec requires: #( 'Stlive-Sync' 'Stlive-Testing' ) ];
			package: 'Stlive-Tracking' with: [ spec requires: #( 'Stlive-State' ) ];
			package: 'Stlive-Types' with: [ spec requires: #( 'Stlive-Browse' 'Stlive-Recording' 'Stlive-Testing' ) ];
			package: 'Stlive-Recovery' with: [ spec requires: #( 'Stlive-Sync' ) ] ].
	spec for: #pharo do: [
		spec
			package: 'Stlive-Server-Pharo' with: [ spec requires: #( 'Stlive-Server' ) ];
			package: 'Stlive-Runs-Pharo' with: [ spec requires: #( 'Stlive-Runs' 'Stlive-Server-Pharo' ) ];
			package: 'Stlive-Breakpoints-Pharo' with: [ spec requires: #( 'Stlive-Breakpoints' 'Stlive-Runs-Pharo' ) ];
			package: 'Stlive-Recording-Pharo' with: [ spec requires: #( 'Stlive-Recording' 'Stlive-Breakpoints-Pharo' ) ];
			package: 'Stlive-Testing-Pharo' with: [ spec requires: #( 'Stlive-Testing' 'Stlive-Server-Pharo' ) ];
			package: 'Stlive-Profiler-Pharo' with: [ spec requires: #( 'Stlive-Profiler' 'Stlive-Server-Pharo' ) ];
			package: 'Stlive-Sync-Pharo' with: [ spec requires: #( 'Stlive-Sync' 'Stlive-Server-Pharo' ) ];
			package: 'Stlive-Tracking-Pharo' with: [ spec requires: #( 'Stlive-Tracking' 'Stlive-Server-Pharo' ) ];
			package: 'Stlive-Types-Pharo' with: [ spec requires: #( 'Stlive-Types' 'Stlive-Recording-Pharo' ) ];
			package: 'Stlive-Recovery-Pharo' with: [ spec requires: #( 'Stlive-Recovery' 'Stlive-Runs-Pharo' ) ];
			package: 'Stlive-Browse-Pharo' with: [ spec requires: #( 'Stlive-Browse' 'Stlive-Server-Pharo' ) ];
			package: 'Stlive-Baselines-Pharo' with: [ spec requires: #( 'Stlive-Baselines' ) ];
			package: 'Stlive-Iceberg-Pharo' with: [ spec requires: #( 'Stlive-Sync' ) ];
			package: 'Stlive-UI-Pharo' with: [ spec requires: #( 'Stlive-Runs-Pharo' 'Stlive-Sync' ) ];
			package: 'Stlive-Inspect-Pharo' with: [ spec requires: #( 'Stlive-Inspect' 'Stlive-UI-Pharo' ) ] ].
	spec for: #stliveEmbedded do: [
		spec
			package: 'Stlive-Server-Embedded' with: [ spec requires: #( 'Stlive-Server' ) ];
			package: 'Stlive-Runs-Embedded' with: [ spec requires: #( 'Stlive-Runs' 'Stlive-Server-Embedded' ) ];
			package: 'Stlive-Breakpoints-Embedded' with: [ spec requires: #( 'Stlive-Breakpoints' 'Stlive-Server-Embedded' ) ];
			package: 'Stlive-Profiler-Embedded' with: [ spec requires: #( 'Stlive-Profiler' 'Stlive-Server-Embedded' ) ];
			package: 'Stlive-Recording-Embedded' with: [ spec requires: #( 'Stlive-Recording' 'Stlive-Server-Embedded' ) ];
			package: 'Stlive-Sync-Embedded' with: [ spec requires: #( 'Stlive-Sync' 'Stlive-Server-Embedded' ) ];
			package: 'Stlive-Tracking-Embedded' with: [ spec requires: #( 'Stlive-Tracking' 'Stlive-Server-Embedded' ) ];
			package: 'Stlive-Types-Embedded' with: [ spec requires: #( 'Stlive-Types' 'Stlive-Server-Embedded' ) ];
			package: 'Stlive-Recovery-Embedded' with: [ spec requires: #( 'Stlive-Recovery' 'Stlive-Server-Embedded' ) ];
			package: 'Stlive-Browse-Embedded' with: [ spec requires: #( 'Stlive-Browse' 'Stlive-Server-Embedded' ) ] ]
]
