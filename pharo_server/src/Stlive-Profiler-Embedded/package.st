Package { #name : 'Stlive-Profiler-Embedded' }
