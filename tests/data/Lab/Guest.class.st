"
I get my greeting through two traits, and once more under another name.
"
Class {
	#name : 'Guest',
	#superclass : 'Object',
	#traits : 'TPolite @ {#sayHello->#greet}',
	#classTraits : 'TPolite classTrait',
	#category : 'Lab',
	#package : 'Lab'
}
