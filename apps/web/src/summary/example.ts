/** Made up, to try the page with. */
export const EXAMPLE_JUDGMENT = `IN THE HIGH COURT

CIVIL APPEAL NO. 12 OF 2019 (AN IMAGINARY CASE)

1. This appeal is by a tenant, against the decree of the District Court which ordered his eviction from a shop on the ground that he had not paid rent for fourteen months.

2. The shop was let in 2009 at a monthly rent of Rs. 4,000. In March 2016 the landlord demanded Rs. 9,000 a month, and refused to accept less. The tenant then sent the agreed rent by money order for three months, and each was returned. Thereafter he deposited the rent every month with the Rent Controller. The landlord served a notice under Section 106 of the Transfer of Property Act, 1882, and filed the suit in June 2017.

3. The trial court dismissed the suit. On appeal, the District Court held that a deposit is no payment unless the landlord is told of it, and decreed eviction.

4. The question for our consideration is whether a tenant whose rent has been refused, and who deposits it without notice to the landlord, can be treated as a defaulter.

5. Learned counsel for the appellant submitted that the statute casts the duty of giving notice on the Controller and not on the tenant. Learned counsel for the respondent contended that the landlord could not draw money of which he knew nothing, and that the arrears therefore remained due.

6. We have heard the parties and perused the record. The Act provides that rent deposited with the Controller shall be deemed to have been paid to the landlord on the date of the deposit. It is the Controller who is required to inform the landlord. It is well settled that no party should suffer for the omission of a court or its officers. A landlord who has refused a valid tender cannot complain that the rent was not tendered again. In our opinion the tenant did all that the law required of him, and the District Court erred in holding him to be in default.

7. In the result, the appeal is allowed, the decree of the District Court is set aside and the suit is dismissed. There will be no order as to costs.`;
