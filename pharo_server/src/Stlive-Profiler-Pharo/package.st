Package { #name : 'Stlive-Profiler-Pharo' }
