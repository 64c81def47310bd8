Package { #name : 'Stlive-Debugger' }
