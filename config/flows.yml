# What the assistant does for each intent.
#   say           a reply from replies.yml, given first
#   ask           slots to ask for, in this order; the action asks for whatever else it needs
#   set           slots that the intent implies
#   action        what to do; anything that books, cancels or orders is always confirmed first
#   aboutStation  a station with no "se" or "to" is the one asked about, not a destination
#   next          the buttons under the last reply
#   enabled       false switches the intent off; so does leaving it out
# The intents affirm, deny, inform, human, emergency and distress are built in. An intent that is marked as part of
# another stays on with that one, even if your copy leaves it out. Flows with slots of your own go in assistant.yml.

pnr_status:
  action: showBooking

# Part of pnr_status.
my_bookings:
  action: listBookings

train_schedule:
  action: showSchedule
  aboutStation: true
  next: [seat_availability, fare_enquiry, ticket_booking]

# Part of train_schedule.
departures:
  action: showDepartures

ticket_booking:
  ask: [origin, destination, date]
  action: book
  next: [food_order]

tatkal_booking:
  set: { quota: tatkal }
  action: bookTatkal
  next: [food_order]

ticket_cancel:
  action: cancel

# Part of ticket_cancel.
refund_status:
  action: showRefund

seat_availability:
  ask: [origin, destination, date]
  action: showAvailability
  next: [ticket_booking]

fare_enquiry:
  ask: [origin, destination]
  action: showFares
  next: [seat_availability, ticket_booking]

platform_info:
  action: showPlatform
  aboutStation: true
  next: [live_status]

# Part of platform_info.
coach_position:
  action: showCoach
  aboutStation: true

live_status:
  action: showPosition
  aboutStation: true
  next: [platform_info]

food_order:
  action: orderFood

complaint:
  action: complain
  next: [human]

# Part of complaint.
complaint_status:
  action: showComplaints

general_query:
  action: answer

greeting:
  say: greeting
  next: &menu [pnr_status, ticket_booking, live_status, seat_availability, complaint]

thanks:
  say: thanks

out_of_scope:
  say: out_of_scope
  next: *menu
