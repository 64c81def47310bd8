import re

from st_source.encoding import decode_source
from tests.source.corpus import corpus_paths, needs_corpus
from tests.source.invariants import check_file

# Pharo's writer puts this line before every method, so it counts them without our reader.
METADATA = re.compile(r"\n\n\{ #category : [^\n]* \}\n(\w+)(?: class| classSide)? >> ")


@needs_corpus
def test_all_of_pharo_reads_without_an_error():
    for path in corpus_paths():
        text = decode_source(path.read_bytes())
        file = check_file(text)
        assert file.errors + [error for method in file.methods for error in method.parse().errors] == [], path
        assert len(file.methods) == METADATA.findall(text).count(file.definition.name), path
