"
A year, month and day name no date.
"
Class {
	#name : 'DateError',
	#superclass : 'Error',
	#category : 'Chronology',
	#package : 'Chronology'
}
