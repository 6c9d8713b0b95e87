# A new complaint is given the category whose examples it is most like, and that category's priority. Staff can change
# both. The examples are model-written.
cleanliness:
  priority: normal
  examples:
    [
      toilet bahut ganda hai,
      coach me safai nahi hui,
      the washroom is stinking and choked,
      cockroaches and rats under the berth,
      डिब्बे में कचरा पड़ा है,
      शौचालय से बदबू आ रही है,
      chadar aur takiya gande mile,
      platform par gandagi hai,
      dustbin is overflowing,
      डब्यात खूप घाण आहे,
    ]
water:
  priority: normal
  examples:
    [
      coach me pani nahi hai,
      no water in the toilet,
      nal sukha pada hai,
      wash basin has no water,
      बाथरूम में पानी खत्म हो गया,
      नल से पानी नहीं आ रहा,
      chhat se pani tapak raha hai,
      station par peene ka pani nahi,
      डब्यात पाणी नाही,
    ]
electrical:
  priority: normal
  examples:
    [
      AC nahi chal raha,
      AC is not cooling,
      pankha band hai,
      charging point not working,
      लाइट नहीं जल रही,
      एसी खराब है बहुत गर्मी है,
      AC bahut tez hai thand lag rahi,
      lift aur escalator band hai,
      fan is making noise,
      the light and the fan are broken,
      पंखा चालत नाही,
    ]
catering:
  priority: normal
  examples:
    [
      khana basi tha,
      food was cold and stale,
      pantry wale ne zyada paise liye,
      vendor is overcharging for a water bottle,
      खाने में कीड़ा निकला,
      चाय के बीस रुपये ले रहे हैं,
      order kiya khana nahi aaya,
      no bill was given for the meal,
      जेवण खराब होतं,
    ]
staff:
  priority: normal
  examples:
    [
      TTE ne badtameezi ki,
      the attendant was rude,
      TT rishwat maang raha hai,
      counter clerk misbehaved with me,
      टीटीई पैसे लेकर सीट दे रहा है,
      कर्मचारी सुन नहीं रहे,
      coach attendant gayab hai,
      कर्मचारी उद्धटपणे बोलला,
    ]
security:
  priority: high
  examples:
    [
      mera mobile chori ho gaya,
      my purse was stolen,
      bina ticket log seat par kabza kiye hain,
      people are drinking and smoking in the coach,
      जेब कट गई,
      आरक्षित डिब्बे में बहुत भीड़ घुस गई है,
      kinnar zabardasti paise maang rahe,
      someone is occupying my berth,
      माझी बॅग चोरीला गेली,
    ]
lost_property:
  priority: high
  examples:
    [
      suitcase train me reh gaya,
      I left my luggage on the train,
      phone seat par bhool gaya,
      forgot my wallet in the coach,
      सामान ट्रेन में छूट गया,
      मेरा थैला खो गया,
      parcel abhi tak nahi mila,
      बॅग गाडीत राहिली,
    ]
punctuality:
  priority: low
  examples:
    [
      train paanch ghante late hai,
      this train is always delayed,
      outer par do ghante se khadi hai,
      train is running very late with no announcement,
      गाड़ी रोज़ देर से आती है,
      ट्रेन कब से रुकी हुई है,
      bina bataye train radd kar di,
      गाडी खूप उशिरा आहे,
    ]
payment:
  priority: normal
  examples:
    [
      paise kat gaye ticket nahi bana,
      money was debited but no ticket,
      refund ek mahine se nahi aaya,
      charged twice for one booking,
      पैसे कट गए टिकट नहीं मिला,
      रिफंड अभी तक नहीं मिला,
      payment fail ho gaya,
      TDR was rejected wrongly,
      पैसे कापले पण तिकीट नाही,
    ]
medical:
  priority: urgent
  examples:
    [
      bachche ko bukhar hai dawai chahiye,
      need medicine for vomiting,
      first aid box nahi mila,
      खाना खाकर तबीयत खराब हो गई,
      पेट में दर्द है दवा चाहिए,
      wheelchair was not provided for a patient,
    ]
other:
  priority: normal
  examples:
    [
      khidki band nahi ho rahi,
      the seat is broken,
      darwaze ki kundi tooti hai,
      बर्थ फटी हुई है,
      website nahi khul rahi,
      display board is showing wrong information,
      kala rang ka tha,
      please call me on this number,
    ]
