"
I sample one of the application's processes, or all of them, until the time is up or I am interrupted.
"
Class {
	#name : 'StliveSampleProcessesCommand',
	#superclass : 'StliveCommand',
	#instVars : [
		'wake'
	],
	#category : 'Stlive-Profiler',
	#package : 'Stlive-Profiler'
}

{ #category : 'accessing' }
StliveSampleProcessesCommand class >> op [

	^ 'profile.processes'
]

{ #category : 'executing' }
StliveSampleProcessesCommand >> execute [

	| profile main processes |
	profile := StliveProfiler current at: (self at: 'profile').
	main := (self optional: 'process') ifNotNil: [ :id | StliveProcesses current at: id ].
	processes := main ifNil: [ StliveProcesses current live ] ifNotNil: [ { main } ].
	processes ifEmpty: [ StliveError code: 'not_found' message: 'The application has no process to profile. Start it first, or give source or a test.' ].
	profile resumeOn: processes main: main.
	wake waitTimeoutMilliseconds: (self at: 'milliseconds').
	profile pause.
	^ nil
]

{ #category : 'initialization' }
StliveSampleProcessesCommand >> initialize [

	super initialize.
	wake := Semaphore new
]

{ #category : 'executing' }
StliveSampleProcessesCommand >> interrupt [

	wake signal
]
