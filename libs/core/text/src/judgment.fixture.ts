/** A made-up judgment, a paragraph a line. */
export const JUDGMENT = `IN THE HIGH COURT OF JUDICATURE
1. This appeal is directed against the judgment of the Sessions Court, which convicted the appellant under Sec. 302 I.P.C. and sentenced him to imprisonment for life.
2. The prosecution case is that the appellant and the deceased quarrelled over water for their fields. The appellant picked up a stick that lay nearby and struck one blow. The deceased died in hospital three days later.
3. The question for consideration is whether a single blow in a sudden quarrel amounts to murder.
4. Learned counsel for the appellant relied on Alpha Singh v. State of Punjab, (1999) 3 SCC 101, and submitted that there was no intention to kill. Learned counsel for the State supported the conviction.
5. We have perused the record. The evidence shows that the appellant came unarmed and did not repeat the blow. In our opinion the case falls within Exception 4 to Section 300 of the Indian Penal Code, 1860.
6. In the result, the appeal is partly allowed and the sentence is reduced to seven years.`;
