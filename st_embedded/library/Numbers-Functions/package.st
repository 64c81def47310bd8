Package { #name : 'Numbers-Functions' }
