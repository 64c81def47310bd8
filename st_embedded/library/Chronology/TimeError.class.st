"
Hours, minutes and seconds name no time of day.
"
Class {
	#name : 'TimeError',
	#superclass : 'Error',
	#category : 'Chronology',
	#package : 'Chronology'
}
