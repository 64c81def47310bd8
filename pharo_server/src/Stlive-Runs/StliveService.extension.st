Extension { #name : 'StliveService' }

{ #category : '*Stlive-Runs' }
StliveService >> aboutToRun [
	"User code is about to start, or to go on from a stop."
]

{ #category : '*Stlive-Runs' }
StliveService >> interruptionWanted [
	"Someone has begun to wait for a process to stop."
]

{ #category : '*Stlive-Runs' }
StliveService >> ownerLeft: anOwner [
	"Its connection has closed. Its runs are still there."
]

{ #category : '*Stlive-Runs' }
StliveService >> ownerStartsOver: anOwner [
	"Its next run owes nothing to the earlier ones."
]

{ #category : '*Stlive-Runs' }
StliveService >> runAnswers [
	"A request that has waited for user code is answered next."
]

{ #category : '*Stlive-Runs' }
StliveService >> runEnded: aRun [
	"All its processes have."
]

{ #category : '*Stlive-Runs' }
StliveService >> runRequested: aRun [
	"A client has asked for aRun, which is prepared and will start next."
]

{ #category : '*Stlive-Runs' }
StliveService >> runStarts: aRun [
	"Its process is there, and is resumed next."
]

{ #category : '*Stlive-Runs' }
StliveService >> scriptCompiled: aScript [

]

{ #category : '*Stlive-Runs' }
StliveService >> sessionEnded: aSession [
]

{ #category : '*Stlive-Runs' }
StliveService >> sessionResuming: aSession [
	"Its process goes on from a stop."
]

{ #category : '*Stlive-Runs' }
StliveService >> sessionSuspended: aSession [
	"Sent in the session's own process, as it stops."
]

{ #category : '*Stlive-Runs' }
StliveService >> watchRuns [
	"Sent twenty times a second while any run is active."
]
