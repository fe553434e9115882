* Writes survey.zsav: pspp survey.sps.
SET LOCALE='UTF-8'.
DATA LIST LIST(';') /RespondentID (F4.0) satisfaction (F2.0) region (F1.0) recommend (F2.0) town (A12) story (A600) born (SDATE10) w (F4.2).
BEGIN DATA
11;1;2;0;Köln;short;1990/03/01;0.5
27;3;1;7;refused;;2001/12/31;1.25
35;9;2;-1;other;x;.;2
END DATA.
IF RespondentID = 35 story = CONCAT(RPAD('a', 254, 'a'), 'é', RPAD('b', 300, 'b'), 'z').
VARIABLE LABELS satisfaction 'How satisfied are you?'.
VALUE LABELS satisfaction 1 'Low' 2 'Middling' 3 'High' 9 "Don't know" /region 1 'South' 2 'North'
  /recommend 0 'Never' 10 'Surely' -1 'Skipped' /town 'other' 'Somewhere else' 'refused' 'No answer'.
MISSING VALUES satisfaction (9) recommend (LO THRU -1) town ('refused', 'unknown').
VARIABLE LEVEL satisfaction (ORDINAL) region (NOMINAL).
WEIGHT BY w.
SAVE OUTFILE='survey.zsav' /ZCOMPRESSED.
