import pytest


@pytest.mark.django_db
@pytest.mark.parametrize(("language", "heading"), [("en", "Fonts"), ("de", "Schriften")])
def test_the_credits_name_every_source(client, language, heading):
    page = client.get("/credits/", headers={"accept-language": language}).text
    sources = ("SCOWL", "WordNet", "Wiktionary", "Wikidata", "wordfreq", "SUBTLEX", "wngerman")
    expected = (heading, *sources, "CC BY-SA 4.0", "Fraunces", "Atkinson Hyperlegible")
    assert [text for text in expected if text not in page] == []
