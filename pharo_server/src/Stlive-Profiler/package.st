Package { #name : 'Stlive-Profiler' }
