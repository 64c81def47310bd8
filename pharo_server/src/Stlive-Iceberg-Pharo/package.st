Package { #name : 'Stlive-Iceberg-Pharo' }
