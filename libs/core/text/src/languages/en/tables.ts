import { list, type LanguageTables } from '../tables';

export const english: LanguageTables = {
  stopWords: list(`
    a about after again all also am an and any are as at be because been before being between both by can could did do
    does doing during each for from further had has have having he her here hers herself him himself his how i if in
    into is it it's its itself i'm i've just may me might my myself of on once or other our ours own shall she should so
    some such than that the their theirs them themselves then there these they this those through to upon us was we were
    what when where which while who whom whose why will with would you your yours yourself`),
  stemRules: [
    [/['’]s$/, ''],
    [/(?<=..)i(?:es|ed)$/, 'y'],
    [/(?<=ss|us|is|eed|thing|^news)$/, ''],
    [/(?<=[aeiou].{0,12})([bdgmnprt])\1(?:ed|ings?)$/, '$1'],
    [/(?<=^[^aeiou]{0,3}[aeiou][^aeiouwxy])(?:es?|ed|ings?)$/, 'e'],
    [/(?<=[aeiouy].{0,12})(?<=...)(?:ed|ings?|(?<!e)es?)$/, ''],
    [/(?<=...)s$/, ''],
  ],
  spellings: list(`
    not no nor never but too very more most less off out up down over under only same now well yes ok okay please sorry
    thanks hello good bad best better worst poor happy sad cool fast slow late hard easy small big full free fake safe
    new old high low long last first final fresh super awesome amazing bill rate sale sell offer order money pay paid
    payment refund return value worth waste quality quantity delivery seller brand item size food pizza water hotel
    phone mobile battery display speaker laptop tablet power app apps apply update download network data software video
    photo game call message email password support issue problem error work works time day days week month year today
    tomorrow train bank man men name home room door floor school book look feel need keep see seen meet sleep speed
    make made take get got give go want wait like love hate use used buy add tell talk ask say said know show start
    stop help one two three five ten half party family baby hair wow way why staff wall war warm part mark market`),
  titles: list(`
    mr mrs ms dr prof shri sri smt sh kum km messrs hon'ble hon honble st lt col maj gen capt sgt adv ld v vs viz cf
    addl asstt asst dy spl jt supdt govt mohd md pvt coop rs ex exh exhs ext exts`),
  abbreviations: list(`
    etc ltd co corp corpn inc bros ors anr jr sr jj cj dept deptt dist distt approx cr crl cri civ misc supp suppl ibid
    al edn ed rev cal bom mad ker pat guj raj ori kant mah pc rly rd stn jn ph tel mob dt dtd sd vill regd assn mfg engg
    ave univ wp sq ft secy admn commr opp`),
  abbreviationsBeforeNumbers: list(`
    no nos sec secs s ss art arts cl cls r o p pp para paras vol ch chap sch fig sl reg ann pw dw pws re all del app
    jan feb mar apr jun jul aug sep sept oct nov dec`),
  neverLast: list('a an of and or by with from in on at for as'),
  sentenceStarters: list(`
    the he she it they we this that these those there in on at as but however therefore thus hence if when while after
    since for his her their our my you an so accordingly further moreover according being learned what who why how then
    here by from with under all both such now please`),
};
